from memobench.cli.app import main

main()
