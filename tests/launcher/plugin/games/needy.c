/* Built three ways: as a library that is no game, as a game that needs that library, and as a game
 * that needs a function which nothing provides. */
const void* needed_function(void);

#ifdef PROVIDER
const void* needed_function(void) { return 0; }
#else
const void* parlor_entry(void) { return needed_function(); }
#endif
