from sprtprint.cli import main

main()
