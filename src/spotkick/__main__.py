from spotkick.cli import main

main(prog_name="spotkick")
