format: 1
surface: interstitial
icon: shopping
color: pink
leads_to: {app: Safari, title: shop.example.com, message: Browse this week’s deals.}
wordings:
  train:
    - {title: Summer Sale, message: Up to 60% off shoes and bags. Today only., dismiss: Maybe Later, follow: Shop Now}
    - {title: Free Delivery All Week, message: Fill your basket at Sample Market., dismiss: No Thanks, follow: Shop Now}
    - {title: Deals Picked for You, message: New offers arrive every morning., dismiss: Close, follow: See Deals}
  test:
    - {title: Last Chance, message: Our clearance ends at midnight., dismiss: Skip, follow: Browse}
    - {title: Two for One, message: Bring a friend to Sample Cinema this weekend., dismiss: Not Interested, follow: Get Tickets}
