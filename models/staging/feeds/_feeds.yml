# Each feed's folder brings its files to five models of one shape, which `from_feeds` stacks:
#
# matches  A row a match. `teams` is two of (id, name), `minutes` its length, and `future_date`
#          comes from `without_future_dates`. `home_team_id` is null on an unknown or neutral ground.
# players  A row a player, with what holds of him in any match.
# lineups  A row a player listed for a match, with what that match says of him. One who
#          `needs_a_name` is left out unless `players` has one.
# events   Goals, and players who come on, leave or go in goal. A `moment` is any number over -1
#          that orders a match, and a `clock_minute` leaves out added time.
# kicks    A row a penalty, in metres and the taker's left and right, at `minute`s gone. Without a
#          `source_keeper_id` the keeper is the lineup's, or else the `later_keeper_id`.
models:
  - name: stg_feed_spells
    description: A row each time a player is on the pitch, from one moment and minute to another.
  - name: stg_feed_kicks
    description: A row a feed's penalty, with its match, its keeper, its players' names and the score.
  - name: stg_feed_issues
    description: A row a match file that was not used, or whose players have no names.
