{{ held_out_habits('placement', placement_zones(), events=placement_zones()) }}
