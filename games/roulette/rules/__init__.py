"""The rules that every mode shares: the monsters, the capsules’ roles and the Album."""
