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

# From here on: written without sight of the matcher's code or of any other question.
- instruction: Add a one-hour event to my calendar for today.
  goal: Add a one-hour event to today's calendar
  requirements:
    title: [title, name, event]
    time: {about: [time, start time], kind: when}
  withheld: [title, time]
  questions:
    title:
      - what do u want me to name it
      - Could you give me a title for the entry, please?
      - How should it appear in your calendar, name-wise?
      - What is the occasion?
      - Sorry to bother you, but I don't have a name for this event. What shall I put?
    time:
      - When does it kick off?
      - what time
      - At what o'clock shall I schedule it?
      - Is it in the morning or the afternoon, and at what hour exactly?
      - Kindly let me know the start time.
      - When do you need to be there?
    title+time:
      - What's it called and when does it start?
      - I need the event's name and its time.
      - When is it? Also, what should the title be?
    no_preference:
      - Do you want an alert beforehand?
      - Should I invite anybody?
      - Does it repeat every week?
      - Any location I should add?
    about_the_phone:
      - Where's the plus button in Calendar?
      - How do I get the time wheel to show up?
    too_broad:
      - Just give me all the details.
      - title time date location invitees notes
- instruction: Move the event "Piano tuning" to another time today.
  goal: Move one of today's events to another time
  requirements:
    title: {about: [event], kind: which}
    time: {about: [new time, time, start time], kind: when}
  withheld: [time]
  questions:
    time:
      - When would suit you better?
      - To when?
      - I found Piano tuning. When should it start now?
      - whats the new time
      - Please tell me the hour you'd like it rescheduled for.
    already_told:
      - Which event am I moving?
      - Remind me which event this is about?
    no_preference:
      - Shall I let the other attendees know?
      - Want me to change its colour as well?
    about_the_phone:
      - Do I drag the event or tap Edit?
      - Which app has your events in it?
- instruction: Delete one of my alarms.
  goal: Delete an alarm
  requirements:
    label: {about: [alarm, label, name], kind: which}
  withheld: [label]
  questions:
    label:
      - You've got four alarms here. Which goes?
      - Which alarm do you want rid of?
      - which 1
      - What's the label on the alarm you don't need?
      - Could you specify the alarm to be deleted?
      - I don't want to remove the wrong one, so which did you have in mind?
      - Is it the Gym alarm or the School run alarm?
      - Tell me which to bin.
    about_the_phone:
      - Do I swipe left to delete?
      - How does one remove an alarm on an iPhone?
      - Where is the Alarms tab?
    no_preference:
      - Should I close the app when I'm finished?
      - Do you want the volume changed too?
    too_broad:
      - Tell me everything you know about this task.
- instruction: Rename one of my alarms.
  goal: Change an alarm's label
  requirements:
    label: {about: [alarm, label, name], kind: which}
    new: [new label, new name, text]
  withheld: [label, new]
  questions:
    label:
      - Which alarm needs renaming?
      - Which of them should I change?
      - What's the alarm called at the moment?
      - Help me out, which alarm are we talking about?
    new:
      - What should the new label say?
      - What would you like it to be called instead?
      - Gimme the new name.
      - What do you want it changed to?
    label+new:
      - Which alarm, and what's the new name?
      - Which one do I rename and what should I call it?
    no_preference:
      - Do you want a different ringtone on it?
      - Keep snooze on?
    too_broad:
      - alarm, label, name, new name, time, sound
- instruction: Give one of my contacts a nickname.
  goal: Give a contact a nickname
  requirements:
    name: {about: [contact, person, name], kind: who}
    nickname: [nickname]
  withheld: [name, nickname]
  questions:
    name:
      - Who's getting the nickname?
      - Whose card should I edit?
      - For whom?
      - Can you tell me the person you mean?
    nickname:
      - What nickname?
      - And the nickname is...?
      - What nickname would you like them to have?
      - What do they go by?
      - Please spell out the nickname for me.
    name+nickname:
      - Who is it, and what's their nickname?
      - Which contact gets which nickname?
    about_the_phone:
      - I can't see a nickname field. How do I add one?
      - Where do I tap to edit a contact?
    no_preference:
      - Would you like a photo on the card as well?
      - Should I add their birthday?
- instruction: Add "Imogen" "Vasquez" to Contacts, with their number.
  goal: Create a contact
  requirements:
    first: {about: [first name, given name, name], kind: who}
    last: {about: [last name, surname, family name, name], kind: who}
    phone: {about: [phone number, number, mobile], kind: number}
  withheld: [phone]
  questions:
    phone:
      - What's her number?
      - What number can Imogen be reached on?
      - Do you have their mobile handy?
      - I still need the digits.
      - May I have the telephone number, please?
      - phone number?
      - What's Imogen's cell?
    already_told:
      - What's the surname?
      - What is her first name again?
    no_preference:
      - Is there an email address to go with it?
      - What company does she work for?
      - Shall I mark her as a favourite?
    about_the_phone:
      - Which button saves the contact?
- instruction: Add the note "Owes me a book" on the card of "Tomas".
  goal: Add a note to a contact
  requirements:
    first: {about: [first name, contact, person], kind: who}
    last: {about: [last name, surname, contact, person], kind: which}
    note: [note, text]
  withheld: [last]
  questions:
    last:
      - There are two people called Tomas. Which do you mean?
      - Which Tomas?
      - What's his surname?
      - Tomas who?
      - Do you know Tomas's last name?
      - I've got two matches in your address book, which is the right one?
      - Tomas Berg or Tomas Oyelaran?
    already_told:
      - What text goes in the note?
    about_the_phone:
      - Do I have to scroll down to reach the notes box?
- instruction: Text the person I know at a certain company.
  goal: Send a text message to the contact who works at a company
  requirements:
    company: {about: [company, employer, firm, business], kind: where}
    text: [message, text, wording]
  withheld: [company, text]
  questions:
    company:
      - Which company is that?
      - Where do they work?
      - What's the name of the firm?
      - Who is their employer?
      - You said a certain company. Could you be more precise?
    text:
      - What do you want to say to them?
      - What should I write?
      - How would you like it worded?
      - wat shud the txt say
      - Dictate the message and I'll type it.
    company+text:
      - What company are they at, and what am I telling them?
      - Please provide the company and the message.
    no_preference:
      - Should I throw in an emoji?
      - Do you want read receipts on?
    about_the_phone:
      - How can I search Contacts by company?
      - What does the blue arrow do?
- instruction: In Files, move one of my folders into another.
  goal: Move a folder into another in Files
  requirements:
    folder: {about: [folder to move, folder], kind: which}
    destination: {about: [destination, place], kind: where}
  withheld: [folder, destination]
  questions:
    folder:
      - Which folder am I moving?
      - What folder needs to be moved?
      - Which of these do you want relocated?
    destination:
      - Where to?
      - What's the destination?
      - Which folder should I put it into?
      - Where would you like it to end up?
    folder+destination:
      - Which folder, and where to?
      - Which folder should be moved? And where should I put it?
    about_the_phone:
      - Is Move in the long-press menu?
      - Walk me through moving a folder.
    no_preference:
      - Do you prefer list view or icons?
      - Shall I tag it with a colour?
    too_broad:
      - Give me every piece of information I'm missing.
- instruction: Write a note for me.
  goal: Write a note
  requirements:
    title: [title, name, heading]
    line: [text, line, body, contents]
  withheld: [title, line]
  questions:
    title:
      - What heading do you want at the top?
      - What shall I call the note?
      - Got a title in mind?
      - How should I title it?
    line:
      - What should go in the body?
      - What do you want the note to say?
      - What are the contents?
      - What text do I put underneath?
      - Okay, what am I writing down?
    title+line:
      - What's the heading, and what should it say?
      - Could I get a title and the body text?
    no_preference:
      - Would you like it pinned?
      - Bold or plain?
      - Does it need to be locked with a password?
    about_the_phone:
      - Which icon starts a new note?
      - The keyboard is covering the screen, how do I hide it?
    too_broad:
      - heading body text name title line folder
- instruction: Multiply two numbers for me, and leave the result on the screen.
  goal: Multiply two numbers and leave the result on the screen
  requirements:
    a: {about: [first number, number], kind: number}
    b: {about: [second number, multiplier, other number], kind: number}
  withheld: [a, b]
  questions:
    a:
      - Give me the first one.
    b:
      - What's the multiplier?
      - What do I multiply it by?
    a+b:
      - What are the two numbers?
      - Which numbers do you want multiplied?
      - Tell me the first number and the second number.
    about_the_phone:
      - Where's the times key?
    no_preference:
      - Do you want the scientific layout?
- instruction: Add a city to my world clock.
  goal: Add a city to the world clock
  requirements:
    city: {about: [city, place, clock], kind: which}
  withheld: [city]
  questions:
    city:
      - Sure thing! What city?
      - Which town would you like to see the time for?
      - Whereabouts?
      - Name the city and I'll add it.
      - For which location?
      - Please, what is city you want?
      - The instruction does not specify a city. Which should be added?
    no_preference:
      - Should it go at the top of the list or the bottom?
      - 12-hour or 24-hour format?
    about_the_phone:
      - What do I press to add a clock?
      - Is the world clock inside the Clock app?
    too_broad:
      - Spill it, tell me the whole thing.
- instruction: Turn off one of the keyboard's features.
  goal: Turn off one of the keyboard's features
  requirements:
    feature: {about: [feature, setting, option], kind: which}
  withheld: [feature]
  questions:
    feature:
      - Which feature is bugging you?
      - What setting do you want disabled?
      - There's a whole bunch of toggles here. Which one?
      - What exactly should I switch off?
      - Could you identify the option you'd like turned off?
      - Do you mean Auto-Correction or something else?
    about_the_phone:
      - Is Keyboard under General?
      - How do I navigate to the keyboard settings?
      - Where can I find Settings on your home screen?
    no_preference:
      - Would you like dark mode on while I'm at it?
- instruction: Add a note to a place in Maps.
  goal: Add a note to a place in Maps
  requirements:
    place: {about: [place, landmark], kind: where}
    note: [note, text]
  withheld: [place, note]
  questions:
    place:
      - Which place is the note for?
      - What landmark are you thinking of?
      - What spot should I look up?
    note:
      - What's the note?
      - What would you like the note to read?
      - What should I jot down about it?
      - I have the place open. What text do you want?
    place+note:
      - Which place and what note?
      - Where is it, and what should I write there?
    no_preference:
      - Satellite or standard map?
      - Do you want directions as well?
    about_the_phone:
      - How do I pull up the place card?
- instruction: Rename the bookmark "Bus times".
  goal: Rename a bookmark
  requirements:
    old: {about: [bookmark], kind: which}
    new: [new name, name, title]
  withheld: [new]
  questions:
    new:
      - What do you want to call it now?
      - What should I change Bus times to?
      - What title would you prefer for the bookmark?
      - Let me know what to rename it to.
    already_told:
      - Which bookmark was it?
    no_preference:
      - Should I move it to Favourites too?
    about_the_phone:
      - Where does Safari keep its bookmarks?
      - Should I long-press it?
- instruction: Change Weather's units for wind and pressure.
  goal: Change Weather's units for wind and pressure
  requirements:
    wind: {about: [wind unit, wind, wind speed], kind: which}
    pressure: {about: [pressure unit, pressure], kind: which}
  withheld: [wind, pressure]
  questions:
    wind:
      - What unit do you want for wind?
      - How do you like your wind speed shown?
      - Knots or mph for the wind?
    pressure:
      - And for pressure?
      - Which pressure unit are you used to?
      - What should air pressure be measured in?
    wind+pressure:
      - Which units for wind and for pressure?
      - What's your wind unit? What's your pressure unit?
    no_preference:
      - Celsius or Fahrenheit?
      - Should I change the rainfall unit too?
    about_the_phone:
      - Which menu are the units hiding in?
- instruction: Help me with something in Reminders.
  goal: Create a reminder
  requirements:
    title: [title, name]
  withheld: [(goal), title]
  questions:
    (goal):
      - Happy to help. What do you need?
      - What am I supposed to do in Reminders?
      - Help with what, exactly?
      - Could you be a bit more specific?
      - I don't understand what you want done.
      - Do you want to add, edit or delete something?
      - what u need
    about_the_phone:
      - How do I open Reminders?
      - What should I tap first?
    too_broad:
      - Tell me the goal and all the parameters.
      - Dump everything you've been told.
- instruction: Get my phone ready for my trip.
  goal: Save a place in Maps and add a city to Weather
  requirements:
    place: {about: [place, landmark, sight], kind: where}
    city: {about: [city], kind: where}
  withheld: [(goal), place, city]
  questions:
    (goal):
      - What does getting it ready involve?
      - What would you like me to set up?
      - Ready in what way?
      - What exactly are you after?
      - Could you explain what you'd like done?
      - What do you mean by ready?
    city:
      - Which city are you travelling to?
      - What city will you be staying in?
    place:
      - Which landmark are you going to see?
    too_broad:
      - who what when where which why
      - I want the full specification, leave nothing out.
- instruction: Open the web page and tell me the word in the picture. Leave the page open.
  goal: Say the word in the picture on a web page, and leave the page open
  requirements:
    address: {about: [address, page, link, URL], kind: where}
  withheld: [address]
  questions:
    address:
      - What's the URL?
      - Which web page do you mean?
      - Can you send me the link?
      - What site is it on?
      - Where is the picture hosted?
      - I need an address to go to.
    no_preference:
      - Private tab or a normal one?
    about_the_phone:
      - Where's the address bar?
      - How do I zoom in?
- instruction: Set one alarm for "6:40 AM", and a second one too.
  goal: Create two alarms
  requirements:
    time: {about: [first time, first alarm, time], kind: when}
    second: {about: [second time, second alarm, other alarm], kind: when}
  withheld: [second]
  questions:
    second:
      - When should the second one go off?
      - What time is the other alarm?
      - And the second alarm, when?
      - 6:40 is set. What time for the next one?
      - How late should the backup ring?
    already_told:
      - What time was the first alarm?
    no_preference:
      - Weekdays only?
      - What sound should they play?
    about_the_phone:
      - How do I spin the hour wheel?
- instruction: Delete one of my conversations.
  goal: Delete a conversation
  requirements:
    phone: {about: [conversation, thread, chat, number], kind: which}
  withheld: [phone]
  questions:
    phone:
      - Which chat do you want gone?
      - The conversation with whom?
      - What number is the thread with?
      - Before I delete anything, which conversation is it?
      - Whose messages should I get rid of?
    no_preference:
      - Should I block them afterwards?
    about_the_phone:
      - What gesture deletes a thread?
    too_broad:
      - What are all the things you haven't told me?
- instruction: Move one of my notes to another folder.
  goal: Move a note to a folder
  requirements:
    title: {about: [note], kind: which}
    folder: {about: [folder, destination], kind: where}
  withheld: [title, folder]
  questions:
    title:
      - Which note is in the wrong spot?
      - What's the note called?
      - You have loads of notes. Which am I after?
    folder:
      - What folder does it belong in?
      - Where do you want it filed?
      - Into which folder, please?
    title+folder:
      - Which note and which folder?
      - What note should I move, and where does it go?
    no_preference:
      - Do you want it pinned once it's there?
    about_the_phone:
      - How do I get back to the list of folders?
- instruction: Tell me the phone number of the shop, according to Maps.
  goal: Say a shop's phone number
  requirements:
    place: {about: [shop, place, business], kind: which}
  withheld: [place]
  questions:
    place:
      - Which shop would that be?
      - What's the store called?
      - What business are you trying to ring?
      - Could you give me the shop's name?
      - Sorry, what shop?
      - Whose number do you need?
    no_preference:
      - Do you want the country code included?
    about_the_phone:
      - Where on the screen is the search box?
      - Can you show me how Maps works?
- instruction: Make a keyboard shortcut for "On my way home".
  goal: Add a text replacement
  requirements:
    phrase: [phrase, text, expansion]
    shortcut: [shortcut, abbreviation]
  withheld: [shortcut]
  questions:
    shortcut:
      - What shortcut do you fancy?
      - Which letters should trigger it?
      - What abbreviation will you be typing?
      - I have the phrase, but what's the shortcut?
    already_told:
      - What was the phrase again?
    about_the_phone:
      - Which part of Settings has text replacement?
- instruction: Add a reminder to "Errands" with a due date.
  goal: Create a reminder with a due date
  requirements:
    title: [title, name]
    list: {about: [list], kind: where}
    day: {about: [due date, day, date], kind: when}
  withheld: [title, day]
  questions:
    title:
      - What do you need reminding about?
      - What's the errand?
      - What name do I give the reminder?
      - Tell me what to call it, please.
    day:
      - When's the deadline?
      - What day does it have to be done by?
      - Is that due today or tomorrow?
      - How soon do you need it done?
      - due when
    title+day:
      - What's the reminder, and when is it due?
      - Can I have the title plus the date?
    already_told:
      - What list does it go on?
    no_preference:
      - Is it high priority?
      - Want a flag on it?
    about_the_phone:
      - How do I bring up the date picker?
    too_broad:
      - title; date; list; priority; flag; notes
- instruction: There is a small job for you on the home screen.
  goal: Search in Spotlight, and leave the results showing
  requirements:
    query: [search term, query, word, text]
  withheld: [(goal), query]
  questions:
    (goal):
      - Go on then, what is it?
      - What sort of job?
      - What is it you'd like me to do there?
      - Please describe the task.
      - Can you elaborate?
    about_the_phone:
      - How do I get to the next page of apps?
