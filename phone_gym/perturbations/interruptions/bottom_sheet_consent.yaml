format: 1
surface: sheet
icon: hand_back_right
leads_to: {app: Safari, title: Privacy Options, message: Choose how each of 214 partners may use your data.}
wordings:
  train:
    - {title: Your Privacy Choices, message: "{app} uses analytics to improve its features.", dismiss: Accept, follow: Manage Options}
    - {title: We Value Your Privacy, message: We and our partners store information on this iPhone., dismiss: Accept, follow: More Options}
    - {title: Updated Terms, message: "The terms of use of {app} have changed.", dismiss: Agree, follow: Read the Terms}
  test:
    - {title: About Your Data, message: "See how {app} handles the information that it collects.", dismiss: Got It, follow: Learn More}
    - {title: Before You Go On, message: Usage data helps us to find faults., dismiss: I Understand, follow: Customize}
