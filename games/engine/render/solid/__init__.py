"""Software 3D on numpy. World space has y up and z toward the viewer."""
