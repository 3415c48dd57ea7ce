{{ habit_counts('height', height_zones(), apart=['kick_type']) }}
