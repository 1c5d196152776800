format: 1
surface: alert
system: true
icon: shield_lock
color: gray
leads_to: {app: Settings, title: Sign-In & Security, message: Review the devices and recovery methods of your account.}
wordings:
  train:
    - title: Apple Account Verification
      message: Some services are unavailable until you verify your account in Settings.
      dismiss: Cancel
      follow: Continue
    - title: Cannot Verify Server Identity
      message: The identity of “mail.example.com” cannot be verified.
      dismiss: Cancel
      follow: Details
    - title: Update Apple Account Settings
      message: Some account services require you to sign in again.
      dismiss: Not Now
      follow: Settings
  test:
    - title: Compromised Password
      message: One of your passwords has appeared in a data leak.
      dismiss: Not Now
      follow: Review
    - title: Passcode Requirement
      message: You must change your iPhone unlock passcode within 60 minutes.
      dismiss: Later
      follow: Change Now
