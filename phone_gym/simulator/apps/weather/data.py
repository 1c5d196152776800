"""What Weather saves, and its units."""

from collections.abc import Iterator

from phone_gym.core.frozen import Frozen

HERE = "My Location"
# How many of each unit make the first, which is the default. Two are not in proportion.
UNITS: dict[str, dict[str, float]] = {
    "Temperature": {"Fahrenheit": 1, "Celsius": 0},
    "Wind": {"mph": 1, "km/h": 1.609, "m/s": 0.447, "bft": 0, "kn": 0.869},
    "Precipitation": {"in": 1, "mm": 25.4, "cm": 2.54},
    "Pressure": {"inHg": 1, "mbar": 33.864, "mmHg": 25.4, "hPa": 33.864, "kPa": 3.386},
    "Distance": {"mi": 1, "km": 1.609},
}


class Units(Frozen, gc=False):
    temperature: str = "Fahrenheit"
    wind: str = "mph"
    precipitation: str = "in"
    pressure: str = "inHg"
    distance: str = "mi"

    def of(self, quantity: str) -> str:
        return str(getattr(self, quantity.lower()))

    def degrees(self, fahrenheit: int) -> str:
        is_celsius = self.temperature == "Celsius"
        return f"{round((fahrenheit - 32) / 1.8) if is_celsius else fahrenheit}°"

    def measure(self, quantity: str, amount: float) -> str:
        """`amount` is in the quantity's default unit."""
        unit = self.of(quantity)
        value = (amount / 1.87) ** (2 / 3) if unit == "bft" else amount * UNITS[quantity][unit]
        is_fine = quantity in ("Precipitation", "Pressure") and value < 200
        return f"{round(value, 2 if is_fine else 0):g} {unit}"


class Store(Frozen, gc=False):
    cities: tuple[str, ...]  # after My Location
    units: Units = Units()

    def facts(self) -> Iterator[str]:
        yield from (f"city {name!r}" for name in self.cities)
        yield from (f"{quantity} in {self.units.of(quantity)}" for quantity in UNITS)


SAMPLE_DATA = Store(("Cupertino", "New York"))
