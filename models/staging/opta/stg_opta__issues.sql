with matches as (
    select * from {{ ref('stg_opta__matches') }}
),

unread as (
    select copies.*
    from {{ ref('stg_opta__match_copies') }} as copies
    anti join matches
        on
            copies.source_file = matches.source_file
            and copies.source_match_id = matches.source_match_id
),

nameless as (
    select
        played.source_match_id,
        count(distinct played.source_player_id) as n_players
    from (
        select
            source_match_id,
            source_player_id
        from {{ ref('stg_opta__lineup_changes') }}
        where is_on
        union all
        select
            source_match_id,
            unnest([source_taker_id, source_keeper_id]) as source_player_id
        from {{ ref('stg_opta__kicks') }}
    ) as played
    left join {{ ref('stg_opta__players') }} as players
        on played.source_player_id = players.source_player_id
    where played.source_player_id is not null and players.player_name is null
    group by all
)

select
    source_file,
    if(is_played, 'repeated_match_file', 'match_without_data') as issue,
    if(
        is_played,
        'Another file holds this match, as late or as fully, and is read instead.',
        'The file holds no play: it was saved before the match.'
    ) as detail
from unread
union all
select
    matches.source_file,
    'match_without_names' as issue,
    format(
        'No file names {} of this match, so ids stand for names. Add its {} to opta/.',
        {{ number_of('nameless.n_players', 'player') }},
        case matches.feed
            when 'F24' then 'F7 file, or an F40 of the squads,'
            when 'MA3' then 'MA1 file'
            else 'table of lineups'
        end
    ) as detail
from nameless
inner join matches on nameless.source_match_id = matches.source_match_id
