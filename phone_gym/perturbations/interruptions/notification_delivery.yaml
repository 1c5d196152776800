format: 1
surface: banner
steps: 2
seconds: 4
icon: package_variant_closed
color: orange
leads_to: {app: Safari, title: track.example.com, message: Your parcel is on its way.}
wordings:
  train:
    - {title: Sample Parcels, message: Your package is out for delivery.}
    - {title: Sample Eats, message: Your courier is 5 minutes away.}
    - {title: Sample Market, message: Your order has shipped. Tap to track it.}
  test:
    - {title: Example Express, message: We left your parcel at the door.}
    - {title: Example Lockers, message: A box is waiting in locker 12.}
