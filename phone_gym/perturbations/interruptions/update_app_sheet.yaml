format: 1
surface: sheet
blocking: false
icon: download
leads_to: {app: com.apple.AppStore, title: App Updates, message: "The new version of {app} has bug fixes and improvements."}
wordings:
  train:
    - {title: Update Available, message: "A new version of {app} is ready.", dismiss: Skip, follow: Update}
    - {title: "What’s New in {app}", message: Get the latest features and fixes., dismiss: Not Now, follow: Update}
    - {title: New Version, message: Update for a faster app., dismiss: Skip, follow: Update Now}
  test:
    - {title: "{app} Just Got Better", message: The latest version is on the App Store., dismiss: Maybe Later, follow: Get It}
    - {title: Time for an Update, message: A newer version came out last week., dismiss: No Thanks, follow: View}
