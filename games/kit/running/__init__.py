"""What the portal runs games with. No game imports from here, so it is free to change."""
