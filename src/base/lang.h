/* Marks for every string that users see. */
#pragma once

/* Translates now. */
#define _(english) (english)
/* Only marks a string in a table; pass it to _() where it is shown. */
#define N_(english) english
