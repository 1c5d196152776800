"""Which phone a record came from."""

from typing import TypedDict

from phone_gym.core.device import Device
from phone_gym.iphone import IPhone
from phone_gym.simulator import IOS_VERSION, Simulator


class DeviceFacts(TypedDict):
    device: str  # "sim" or the URL
    model: str
    ios_version: str
    wda_version: str
    is_simulator: bool  # ours, served or not, or Xcode's


def device_facts(device: Device) -> DeviceFacts:
    if isinstance(device, IPhone):
        model, ios, wda, _, _, is_simulator = device.describe()
    elif isinstance(device, Simulator):
        model, ios, wda, is_simulator = "phone_gym simulator", IOS_VERSION, "", True
    else:
        model, ios, wda, is_simulator = type(device).__name__, "", "", device.name == "sim"
    return DeviceFacts(
        device=device.name, model=model, ios_version=ios, wda_version=wda, is_simulator=is_simulator
    )
