# Here `dismiss` quits the app, and `follow` quits it and opens it again.
format: 1
surface: alert
wordings:
  train:
    - {title: "“{app}” Is Not Responding", message: Restart the app to go on., dismiss: Close, follow: Restart}
    - {title: "“{app}” Has Stopped Working", message: Changes that were not saved will be lost., dismiss: Close App, follow: Restart}
  test:
    - {title: "“{app}” Is Stuck", message: It has to be opened again., dismiss: Quit, follow: Reopen}
    - {title: "A Problem Occurred in “{app}”", message: The app cannot go on., dismiss: Force Quit, follow: Relaunch}
