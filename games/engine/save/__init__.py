"""The versioned save document."""
