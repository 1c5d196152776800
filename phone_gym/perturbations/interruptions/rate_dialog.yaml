format: 1
surface: sheet
icon: star
color: orange
leads_to: {app: com.apple.AppStore, title: Write a Review, message: "Tell others what you think of {app}."}
wordings:
  train:
    - {title: "Enjoying {app}?", message: Take a moment to rate it on the App Store., dismiss: No Thanks, follow: Rate Now}
    - {title: "Rate {app}", message: Your rating helps others to find it., dismiss: Not Now, follow: Rate Now}
    - {title: "How Are We Doing?", message: We would love to read your review., dismiss: Maybe Later, follow: Write a Review}
  test:
    - {title: "Do You Like {app}?", message: Five stars would make our day., dismiss: Remind Me Later, follow: Give Stars}
    - {title: Share Your Opinion, message: A short review takes less than a minute., dismiss: Skip, follow: Leave Feedback}
