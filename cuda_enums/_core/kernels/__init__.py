"""What making a `driver.Kernel` needs. Its launches are in marshalling/5_calls."""
