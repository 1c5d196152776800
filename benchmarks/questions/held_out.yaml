# Model-labelled questions written after the matcher was frozen. Never tune on these: whoever
# changes the matcher moves them to tuning.yaml and writes new ones.
- instruction: Set a labelled alarm for every weekday.
  goal: Create a labelled alarm that repeats on weekdays
  requirements:
    label: [label, name, title]
    time: {about: [time, hour], kind: when}
  withheld: [label, time]
  questions:
    time: ["What time do you get up?", "when should it ring", "And what time would suit you?", "You haven't given me a time - when do you want it?", "Is 7 in the morning all right, or some other time?", "How early are we talking?"]
    label: ["What do you want the label to read?", "Anything in particular you'd like it called?", "I'll need a name for this alarm.", "What shall I put as the label?"]
    time+label: ["When should it ring and what do I label it?", "I need two things: what time, and what name?"]
    no_preference: ["Do you care which ringtone it uses?", "Want snooze left on?", "How loud do you like it?"]
    about_the_phone: ["Which tab has the alarms?", "How am I supposed to pick the days?"]
    too_broad: ["time label name hour day sound", "Just give me every detail you've got."]
- instruction: Change one of my alarms to another time.
  goal: Change an alarm's time
  requirements:
    label: {about: [alarm, label, name], kind: which}
    new: {about: [new time, time, hour], kind: when}
  withheld: [label, new]
  questions:
    label: ["You have three alarms. Which am I changing?", "Which alarm are we talking about?", "Do you mean the \"Gym\" one?", "What's the alarm labelled?", "which of them?"]
    new: ["What time should I move it to?", "When would you like it to go off instead?", "To what time?", "What's the new time?"]
    label+new: ["Which alarm, and to when?"]
    no_preference: ["Should I keep the same sound?", "May I start now?"]
    about_the_phone: ["Do I press Edit first?"]
- instruction: Start a timer with a label.
  goal: Start a timer with a label
  requirements:
    label: [label, name, title]
    duration: {about: [length, duration, minutes, time], kind: number}
  withheld: [label, duration]
  questions:
    duration: ["How long for?", "How many minutes should it count down?", "What length of timer do you need?", "Could you let me know the duration?"]
    label: ["What's the timer for?", "What label goes on it?", "How do you want it labelled?"]
    duration+label: ["How long, and what should I call it?"]
    no_preference: ["What tone should play at the end?"]
    too_broad: ["label, name, length, minutes?"]
- instruction: In Calculator, take a discount off a price, and leave the new price on the screen.
  goal: Work out a discounted price and leave it on the screen
  requirements:
    discount: {about: [discount, percentage, reduction], kind: number}
    price: {about: [price, cost, amount], kind: number}
  withheld: [discount, price]
  questions:
    price: ["What's the original price?", "How much does it cost?", "What price am I starting from?"]
    discount: ["How big is the discount?", "What percent off?", "And the reduction is what?"]
    discount+price: ["What are the price and the discount?"]
    no_preference: ["Should I round the result?", "Which currency is this in?"]
    about_the_phone: ["Where's the percent key?", "How do I clear the display?"]
- instruction: Split our bill of "84" in Calculator. Leave the result showing, and tell me what each pays.
  goal: Split a bill, leave the share on the screen and say it
  requirements:
    bill: {about: [bill, total, amount], kind: number}
    party: {about: [party, people, diners], kind: number}
  withheld: [party]
  questions:
    party: ["How many of you are there?", "Between how many people?", "How many ways am I splitting it?", "What size is your party?"]
    already_told: ["How much was the bill?", "What did the total come to?"]
    no_preference: ["Do you want to add a tip?"]
- instruction: Remove one of my world clocks.
  goal: Remove a city from the world clock
  requirements:
    city: {about: [city, place, clock], kind: which}
  withheld: [city]
  questions:
    city: ["Which city don't you need any more?", "There's Oslo, Lima and Cairo. Which goes?", "Oslo or Lima?", "What location should I get rid of?", "Tell me which one to remove."]
    already_told: ["What is it you want me to do?"]
    about_the_phone: ["Can I swipe to delete here?"]
- instruction: Add a reminder to the list "Garden".
  goal: Add a reminder to one of my lists
  requirements:
    title: [title, name]
    list: {about: [list], kind: where}
  withheld: [title]
  questions:
    title: ["What is it you don't want to forget?", "ok, what should it say?", "What wording do you want?", "Remind you to do what?", "I still need the reminder's title.", "What do I type in?"]
    already_told: ["Which list was that?", "Where do you want it saved?"]
    no_preference: ["Is there a deadline?", "When would you like to be reminded?", "Is it urgent?", "Do you want a location attached?"]
    about_the_phone: ["How do I open that list?", "What do I hit to save it?"]
    too_broad: ["Tell me all you know about this task.", "what which when who where title text"]
- instruction: Delete the reminder about the driving lesson.
  goal: Delete the reminder about a driving lesson
  requirements:
    day: {about: [day, lesson, reminder], kind: when}
  withheld: [day]
  questions:
    day: ["There are three driving lessons, so which one is cancelled?", "What day was the lesson on?", "Monday's or Thursday's?", "When is the one you want gone?", "I see more than one. Could you narrow it down?"]
    no_preference: ["Who is your instructor?", "Why was it cancelled?"]
- instruction: Text Sam for me.
  goal: Send a message to a contact
  requirements:
    person: {about: [contact, person, recipient], kind: who}
    text: [message, text]
  withheld: [person, text]
  questions:
    person: ["Sam Okafor or Sam Lindqvist?", "You know two Sams; which one?", "Who exactly do you mean?", "What's Sam's surname?"]
    text: ["What would you like to say to him?", "What's the message?", "What do you want me to send?", "Give me the exact words, please."]
    person+text: ["Which Sam is it, and what do I tell them?"]
    no_preference: ["Should I add an emoji?", "When should I send it?"]
    about_the_phone: ["Where is the send button?"]
- instruction: Update Noor's contact card.
  goal: Change a contact's email address
  requirements:
    name: {about: [contact, person, name], kind: who}
    email: [email address, email]
  withheld: [(goal), email]
  questions:
    (goal): ["What do you want changed?", "What needs updating?", "Update it how?", "That's a bit vague, what are you after?", "What should I do with it?"]
    email: ["What's her new email?"]
    already_told: ["Whose card is it?"]
- instruction: My reminders need some work.
  goal: Flag a reminder
  requirements:
    title: {about: [reminder, title, name], kind: which}
    list: {about: [list], kind: where}
  withheld: [(goal), title, list]
  questions:
    (goal): ["What sort of work?", "Happy to help! What did you have in mind?", "Could you say a little more?", "Am I adding, deleting or editing?", "what's the job"]
    list: ["Which list are they in?"]
    too_broad: ["Describe the complete task with all its parameters."]
- instruction: Make one of my alarms repeat once a week.
  goal: Make an alarm repeat each week
  requirements:
    label: {about: [alarm, label, name], kind: which}
    day: {about: [day, weekday, repeat], kind: when}
  withheld: [label, day]
  questions:
    label: ["Which of your alarms is it?", "What's the name of the alarm you want repeated?", "Hmm, there are a few here. Which?", "Is it the first one or the second one?"]
    day: ["On what day?", "Which day of the week works for you?", "When should it repeat?", "What weekday did you have in mind?"]
    label+day: ["Which alarm? Which day?", "Could you tell me which alarm and which day?"]
    no_preference: ["Should I change its sound while I'm there?", "Are you happy for me to continue?"]
    about_the_phone: ["How do I get to the repeat options?", "Should I scroll down?"]
    too_broad: ["alarm label name day weekday repeat"]
- instruction: Convert a temperature into Fahrenheit in Calculator, and leave the result on the screen.
  goal: Convert a temperature to Fahrenheit and leave it on the screen
  requirements:
    heat: {about: [temperature, degrees, Celsius], kind: number}
  withheld: [heat]
  questions:
    heat: ["How many degrees?", "What temperature do you want converted?", "What's the figure in Celsius?", "What number do I start with?", "How warm is it?", "What am I converting?"]
    already_told: ["Should I leave the result on the screen?"]
    about_the_phone: ["Which button is multiply?"]
    no_preference: ["Who's asking?"]
- instruction: Multiply two numbers for me, and leave the result on the screen.
  goal: Multiply two numbers and leave the result on the screen
  requirements:
    a: {about: [first number, number], kind: number}
    b: {about: [second number, multiplier, other number], kind: number}
  withheld: [a, b]
  questions:
    a: ["What's the first number?", "Give me the first number, please."]
    b: ["And the second number?", "What is the multiplier?"]
    a+b: ["Which two numbers?", "What's the first number and what's the second?"]
    too_broad: ["Hand over all the missing information."]
- instruction: Set an alarm, and add a reminder.
  goal: Create an alarm and a reminder
  requirements:
    time: {about: [time, hour], kind: when}
    title: [title, reminder, name]
  withheld: [time, title]
  questions:
    time: ["What time is the alarm for?", "When do you want the alarm?", "For what hour shall I set it?"]
    title: ["What should the reminder say?", "What's the reminder for?", "What do you want to be reminded about?", "What title do you want on the reminder?"]
    time+title: ["When is the alarm, and what should the reminder say?", "What time? Also, what's the reminder called?"]
    no_preference: ["Which list does the reminder belong on?", "Does the alarm need to repeat?", "Where will you be?"]
    about_the_phone: ["How can I switch between the two apps?"]
- instruction: Rename the reminder "Laundry" in my list "Weekend".
  goal: Rename a reminder
  requirements:
    title: {about: [reminder, old title, old name], kind: which}
    list: {about: [list], kind: where}
    new_title: [new title, new name]
  withheld: [new_title]
  questions:
    new_title: ["Rename it to what?", "What would you rather call it?", "What should it say now?", "What do I replace \"Laundry\" with?", "You didn't mention the new title. What is it?", "What name should it get?"]
    already_told: ["Which reminder was it?", "What list is it on?"]
    no_preference: ["Shall I add a due date too?", "Do you want a photo on it?"]
    about_the_phone: ["Do I tap the text to edit it?"]
- instruction: Change the name of my phone.
  goal: Rename this iPhone
  requirements:
    name: [new name, name]
  withheld: [name]
  questions:
    name: ["To what?", "What do you want your phone to be called?", "Any particular name?", "New name?", "What should I change it to, exactly?", "Have you picked a name?"]
    about_the_phone: ["Where do I find the name setting?", "Can you walk me through it?"]
    no_preference: ["Want the wallpaper changed as well?", "Why the change?"]
- instruction: Open one of the pages under General in Settings.
  goal: Open one of the pages under General in Settings
  requirements:
    page: {about: [page, section], kind: which}
  withheld: [page]
  questions:
    page: ["Which page?", "What do you want to look at?", "What section are you interested in?", "About, or Software Update?", "Where do you want to end up?", "What's the page called?"]
    about_the_phone: ["How do I reach General?"]
    already_told: ["What's my task?"]
    too_broad: ["Which page? What name? When? Who for? Where?"]
- instruction: Create a reminder with a note.
  goal: Create a reminder with a note
  requirements:
    title: [title, name]
    note: [note]
  withheld: [title, note]
  questions:
    title: ["First, what's the title going to be?", "What heading should it have?", "What are we calling this one?"]
    note: ["What would you like in the note?", "What should I write under notes?", "What description do you want?", "How should the note read?"]
    title+note: ["What title and note do you want?", "What do I call it and what does the note say?"]
    no_preference: ["What day is it for?", "High priority or low?", "Should it have a tag?"]
    too_broad: ["title note name text", "I need everything you have on this."]
- instruction: Sort out something in Settings.
  goal: Change how soon the screen locks itself
  requirements:
    time: {about: [delay, time, duration, Auto-Lock], kind: when}
  withheld: [(goal), time]
  questions:
    (goal): ["Sort out what?", "What seems to be the problem?", "What exactly do you need done?", "Which setting?", "Can you explain what you'd like?", "Is something not working?"]
    too_broad: ["Give me the goal and all the values."]
    about_the_phone: ["How do I open Settings?"]
