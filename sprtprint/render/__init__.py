"""From a pack or results, through Jinja and a small XML, to laid-out pages and PDF bytes."""
