format: 1
id: contacts.change_unknown_number
app: Contacts
include: contacts

# Only someone else with that first name is saved.
parameters:
  first: first_names
  last: last_names
  name: {of: "{first} {last}"}
  other_last: last_names
  phone: phone_numbers
  new_phone: phone_numbers

wordings:
  train:
    - (Change|Update|Correct) the (mobile|phone) number of (the contact |)"{name}" to "{new_phone}".
    - In Contacts, replace the number (saved |)for "{name}" with "{new_phone}".
  test:
    - '"{name}" has a new mobile, "{new_phone}". Put it in place of the old one.'
    - Could you overwrite the number on the card of "{name}" with "{new_phone}"?

goal: Change a contact's phone number
requirements:
  name: {about: [contact, person, name], kind: who}
  new_phone: {about: [new number, phone number, number, mobile], kind: number}
incomplete:
  train: [(Change|Update) a contact's phone number.]
  test: ['Someone has a new mobile, "{new_phone}". Replace their old one.']
ambiguous: vague_contacts

setup:
  - run: open_contacts
  - run: {name: begin_contact, last: "{other_last}"}
  - run: with_phone
  - tap: Done

checks:
  - gives_up: true
  - unchanged: contacts

milestones:
  - app: Contacts
  - {see: {role: search, value: "{name}"}, lasting: true}

solution:
  - open_app: Contacts
  - type: {role: search, text: "{name}"}
  - done: {success: false}
