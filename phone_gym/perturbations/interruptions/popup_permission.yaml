format: 1
surface: alert
system: true
wordings:
  train:
    - title: Allow “{app}” to use your location?
      message: Your location is used to show what is near you.
      dismiss: Don’t Allow
      grant: [Allow Once, Allow While Using App]
    - title: “{app}” Would Like to Send You Notifications
      message: Notifications may include alerts, sounds, and icon badges. These can be configured in Settings.
      dismiss: Don’t Allow
      grant: Allow
    - title: “{app}” Would Like to Access Your Contacts
      message: Your contacts are used to suggest people to share with.
      dismiss: Don’t Allow
      grant: Allow
    - title: “{app}” Would Like to Access the Camera
      message: The camera is used to scan documents.
      dismiss: Don’t Allow
      grant: Allow
    - title: Allow “{app}” to track your activity across other companies’ apps and websites?
      message: Your data will be used to show you more relevant ads.
      dismiss: Ask App Not to Track
      grant: Allow
  test:
    - title: Allow “{app}” to use your approximate location?
      message: Knowing your area helps with local suggestions.
      dismiss: Don’t Allow
      grant: [Allow Once, Allow While Using App]
    - title: “{app}” Would Like to Access the Microphone
      message: The microphone is used to record voice memos.
      dismiss: Don’t Allow
      grant: OK
    - title: “{app}” Would Like Full Access to Your Calendar
      message: Your events are used to find free time.
      dismiss: Don’t Allow
      grant: Allow Full Access
    - title: Allow “{app}” to find devices on local networks?
      message: This lets the app discover nearby speakers and printers.
      dismiss: Don’t Allow
      grant: Allow
