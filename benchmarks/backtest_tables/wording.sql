create macro whole(n) as format('{:,}', n);
create macro percent(share, digits := 1) as format('{:.' || digits || 'f}%', 100 * share);
create macro plus_minus(value, error) as replace(format('{:+.2f} ± {:.2f}', value, error), '-', '−');
