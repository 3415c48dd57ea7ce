{{ config(meta={'spotkick_publish': true}) }}

select
    rankings.player_name,
    rankings.prob_median as chance_in_play,
    shootout.estimate as chance_against_their_keeper
from {{ ref('players') }} as players
inner join {{ ref('spotkick', 'taker_rankings') }} as rankings
    on players.player_name = rankings.player_name
cross join {{ spotkick.sql_function('matchup') }}(
    rankings.player_id, 'Bobbin Pickleboot', kick_type := 'shootout'
) as shootout
