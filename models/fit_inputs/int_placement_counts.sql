{{ habit_counts('placement', placement_zones()) }}
