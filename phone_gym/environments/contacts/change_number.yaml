format: 1
id: contacts.change_number
app: Contacts
include: contacts

parameters:
  first: first_names
  last: last_names
  name: {of: "{first} {last}"}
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
  train: [(Change|Update) a contact's phone number., 'Update the number of "{name}".']
  test: ['Someone has a new mobile, "{new_phone}". Replace their old one.']
ambiguous: vague_contacts

setup:
  - run: open_contacts
  - run: begin_contact
  - run: with_phone
  - tap: Done

checks:
  - view: contacts
    removed: {name: "{name}", detail: "mobile, {phone}"}
    added: {name: "{name}", detail: "mobile, {new_phone}"}

milestones:
  - app: Contacts
  - see: {role: text, label: "{name}"}
  - {see: {label: First name, value: "{first}"}, until: &list {title: Contacts}}
  - {see: {role: field, value: "{new_phone}"}, after_previous: true, until: *list}
  - {see: ["{name}", "mobile, {new_phone}"], until: {see: Done}}

solution:
  - open_app: Contacts
  - tap: {role: cell, label: "{name}"}
  - tap: Edit
  - type: {label: mobile, text: "{new_phone}", clear: true}
  - tap: Done
