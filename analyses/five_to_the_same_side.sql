-- His last five all went to his dominant side. Where does the sixth go?
select
    zone,
    estimate,
    lower,
    upper
from next_placement(5, 0, 0)
