select
    competition,
    {{ kind_of_competition('competition') }} as kind
from (select distinct competition from {{ ref('kicks') }}) as competitions
