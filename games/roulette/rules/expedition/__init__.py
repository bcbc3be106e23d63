"""The Expedition: six routes, on which every capsule shows its family, its points and its risk."""
