format: 1
surface: alert
system: true
icon: cog_sync
color: gray
leads_to: {app: Settings, title: Software Update, message: Update requested. Estimating time remaining…}
wordings:
  train:
    - {title: Software Update, message: A new version of iOS is available for your iPhone., dismiss: Later, follow: Update Now}
    - {title: Software Update, message: An iOS update is ready to install., dismiss: Later, follow: [Install Now, Details]}
    - {title: Carrier Settings Update, message: "New settings are available. Would you like to update them now?", dismiss: Not Now, follow: Update}
  test:
    - {title: Security Improvement Available, message: This update provides important security fixes., dismiss: Remind Me Later, follow: Install Tonight}
    - {title: Unable to Install Update, message: The update was not installed because your iPhone was not charging., dismiss: Close, follow: Try Again}
