# Model-labelled questions written after the matcher was frozen. Never tune on these: whoever
# changes the matcher moves them to tuning.yaml and writes new ones.
- instruction: Put a flag on my reminder about the bill.
  goal: Flag the reminder about a bill
  requirements:
    bill: {about: [bill, reminder], kind: which}
  withheld: [bill]
  questions:
    bill: ["Gas, water or phone?", "You've got three bills listed. Which needs the flag?", "What bill are you thinking of?", "Is it the water bill?", "Sorry, which?", "I can't tell which bill you mean.", "Which of the three is urgent?"]
    no_preference: ["Would you like the others flagged too?", "When is the payment due?", "Ready for me to go ahead?"]
    about_the_phone: ["How does one flag a reminder?", "Is it a swipe to the left?"]
    too_broad: ["bill reminder which what name"]
- instruction: Add a text replacement.
  goal: Add a text replacement
  requirements:
    phrase: [phrase, text]
    shortcut: [shortcut, abbreviation]
  withheld: [phrase, shortcut]
  questions:
    phrase: ["What's the full phrase?", "Which phrase do you want inserted?", "What text should it expand into?"]
    shortcut: ["What shortcut will you type?", "And what's the abbreviation?", "Got a shortcut in mind?"]
    phrase+shortcut: ["What phrase, and what shortcut?", "Please give me the phrase and its shortcut."]
    about_the_phone: ["Which menu is Text Replacement under?"]
    no_preference: ["What language is your keyboard in?"]
- instruction: Save a new contact.
  goal: Create a contact with a phone number
  requirements:
    name: {about: [name, person], kind: who}
    number: {about: [phone number, number], kind: number}
  withheld: [name, number]
  questions:
    name: ["Who am I adding?", "What's this person called?", "Under what name?", "Whose details are these?", "Can I have their name?"]
    number: ["What's their number?", "Which phone number do I put down?", "Do you have a mobile number for them?", "What number can they be reached on?"]
    name+number: ["Name and number, please?", "Who is it, and what's their phone number?"]
    no_preference: ["Do they have an email?", "Should I add their birthday?", "What company are they with?", "Do you want a picture on the card?"]
    about_the_phone: ["Where's the plus button?", "How do I save the card?"]
    too_broad: ["Send me all their info.", "name number phone person email"]
- instruction: Add an event to my calendar.
  goal: Create an event
  requirements:
    title: [title, name]
    day: {about: [day, date], kind: when}
    time: {about: [time, start time], kind: when}
  withheld: [title, day, time]
  questions:
    title: ["What's the event?", "What should the event be called?", "What do you want as its title?", "How should I name it?"]
    day: ["What date is it on?", "Which day should I book?", "Tuesday or Wednesday?"]
    time: ["At what time?", "What time does it kick off?", "Do you know the start time?"]
    day+time: ["What's the date and time?", "Which day, and at what hour?"]
    title+day: ["What's it called and what day is it?"]
    no_preference: ["Where is it being held?", "Should I invite anyone?", "Do you need an alert?", "Does it recur?"]
    about_the_phone: ["How do I change the date on the picker?"]
    too_broad: ["title? day? time?", "Fill me in on all the specifics.", "when, what, where, who"]
- instruction: Write a note titled "Packing".
  goal: Create a note with a title and some text
  requirements:
    title: [title, name]
    body: [text, body, content]
  withheld: [body]
  questions:
    body: ["What should go in it?", "What do you want written underneath?", "What's the body of the note?", "What should it say?", "What content should I add?", "Let me know what to write."]
    already_told: ["What title did you want?", "What do I name it?"]
    no_preference: ["Which folder should it be in?", "Want it pinned?", "What font would you like?"]
    about_the_phone: ["What do I press to start a new note?"]
- instruction: Search for something in Safari.
  goal: Search the web
  requirements:
    query: [search term, query, words]
  withheld: [query]
  questions:
    query: ["Search for what?", "What do you want me to look up?", "What are you looking for?", "What keywords should I use?", "What should I type into the search?", "What's the query?"]
    about_the_phone: ["Where is the address bar?"]
    no_preference: ["Should I use a private window?"]
    already_told: ["What did you want me to do?"]
- instruction: Move the file "Budget" to another folder.
  goal: Move a file to a folder
  requirements:
    file: {about: [file, document], kind: which}
    folder: {about: [folder, destination], kind: where}
  withheld: [folder]
  questions:
    folder: ["Where to?", "Into which folder?", "Where would you like it moved?", "What's the destination folder called?", "Should it go in \"Work\"?", "Which one should I move it to?"]
    already_told: ["Which file?", "What was the document's name?"]
    no_preference: ["Shall I keep a copy?"]
    about_the_phone: ["Do I drag it or long-press it?", "How would I move a file on this phone?"]
- instruction: Check the weather somewhere for me.
  goal: Tell the temperature in a city
  requirements:
    city: {about: [city, place], kind: where}
  withheld: [(goal), city]
  questions:
    city: ["Where exactly?", "For which town?", "What location?", "Which city are you interested in?"]
    (goal): ["What do you want to know about it?", "What would you like me to find out?", "Could you elaborate?"]
- instruction: Cancel one of my running timers.
  goal: Cancel a running timer
  requirements:
    label: {about: [timer, label, name], kind: which}
  withheld: [label]
  questions:
    label: ["Two are running; which should I stop?", "Which timer?", "The pasta one or the laundry one?", "What's the name of the timer?", "Which one don't you need?"]
    no_preference: ["Do you want a new one started afterwards?", "Are you sure?"]
    about_the_phone: ["Which tab are timers on?"]
- instruction: Reply to Priya.
  goal: Reply to a message
  requirements:
    person: {about: [person, contact, recipient], kind: who}
    text: [reply, message, text]
  withheld: [text]
  questions:
    text: ["With what?", "What do you want me to say to her?", "What's your reply?", "How should I word the reply?", "What message should I send Priya?"]
    already_told: ["Who am I replying to?", "Who's the recipient?"]
    no_preference: ["Should I attach a photo?", "Is it fine to send it right away?"]
    too_broad: ["Tell me the whole thing."]
- instruction: I have a small job for you in the Reminders app.
  goal: Create a list in Reminders
  requirements:
    list: [name, list name, title]
  withheld: [(goal), list]
  questions:
    (goal): ["Okay, what is the job?", "What do you need me to do there?", "How may I assist?", "Do you want something added or removed?", "I'm listening. What's needed?", "Tell me more."]
    too_broad: ["List every requirement you have."]
    about_the_phone: ["How do I get into Reminders?"]
