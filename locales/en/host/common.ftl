### Words that several parts of the host use.

## The two sides, where a variant does not name them.

side-white = White
    .gender = neuter
    .number = singular
side-black = Black
    .gender = neuter
    .number = singular
