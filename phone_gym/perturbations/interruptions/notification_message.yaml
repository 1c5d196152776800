format: 1
surface: banner
steps: 5
icon: chat
color: green
leads_to: {app: Messages, title: Conversation, message: You have 1 unread message.}
wordings:
  train:
    - {title: Alex Sample, message: "Are you free this evening?"}
    - {title: Robin Sample, message: Running ten minutes late}
    - {title: Book Club, message: "Who has the next chapter?"}
  test:
    - {title: Kim Example, message: "Did you see my photos?"}
    - {title: Neighbours, message: The lift is working again}
