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
