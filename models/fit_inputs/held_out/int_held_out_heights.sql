{{ held_out_habits('height', height_zones(), events=['low'], apart=['kick_type']) }}
