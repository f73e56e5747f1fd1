"""Item response theory: the response model, ability estimates and calibration."""
