with copies as (
    select
        * exclude (events),
        {{ match_key() }} as match_key
    from {{ ref('stg_opta_coded__copies') }}
),

took_part as (
    select
        match_key,
        source_player_id
    from {{ ref('stg_feed_spells') }}
    union
    select
        match_key,
        unnest([source_taker_id, source_keeper_id]) as source_player_id
    from {{ ref('stg_feed_kicks') }}
),

named as (
    select source_player_id from {{ ref('stg_opta__players') }}
    where player_name is not null
),

nameless as (
    select
        match_key,
        count(source_player_id) as n_players
    from took_part
    where source_player_id not in (select named.source_player_id from named)
    group by all
)

select
    source,
    source_file,
    if(is_played, 'repeated_match_file', 'match_without_data') as issue,
    case
        when is_played and source = 'opta'
            then 'Another file holds this match, as late or as fully, and is read instead.'
        when is_played
            then 'Another file holds this match with at least as many events, and is read instead.'
        when source = 'opta' then 'The file holds no play: it was saved before the match.'
        else 'The file holds no play: the match had no data when it was saved.'
    end as detail
from copies
qualify not bool_or(is_read) over (partition by source_file, source_match_id)
union all
select
    copies.source,
    copies.source_file,
    'match_without_names' as issue,
    format(
        'No file names {} of this match, so ids stand for names. Add its {} to opta/.',
        {{ number_of('nameless.n_players', 'player') }},
        case copies.feed
            when 'F24' then 'F7 file, or an F40 of the squads,'
            when 'MA3' then 'MA1 file'
            else 'table of lineups'
        end
    ) as detail
from nameless
inner join copies on nameless.match_key = copies.match_key
where copies.is_read and copies.source = 'opta' and nameless.n_players > 0
