format: 1
merged:
  Jogi: Jürgen
imported:
  00abcdef-0000-0000-0000-0000000003ea: Anna
  00abcdef-0000-0000-0000-0000000003eb: Ben
  00abcdef-0000-0000-0000-0000000003ed: Ben (2)
