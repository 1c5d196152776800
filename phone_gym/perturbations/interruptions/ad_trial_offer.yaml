format: 1
surface: interstitial
icon: crown
color: indigo
leads_to: {app: com.apple.AppStore, title: App Store, message: "Ratings, previews and in-app purchases."}
wordings:
  train:
    - {title: Try Sample Music Free, message: One month without ads. Cancel anytime., dismiss: Close, follow: Install}
    - {title: Go Premium, message: Unlock every feature with a 7-day free trial., dismiss: Not Now, follow: Start Free Trial}
    - {title: Sleep Better Tonight, message: Your first 14 days of Sample Sleep are free., dismiss: Close, follow: Get}
  test:
    - {title: Three Months on Us, message: Work out at home with Sample Fit., dismiss: Dismiss, follow: Claim Offer}
    - {title: Learn a Language, message: Ten minutes a day. The first week costs nothing., dismiss: Skip, follow: Download}
