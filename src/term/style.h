/* Looks, named by what they mean. */
#pragma once

/* What a piece of text is; palette.c decides how that looks. */
typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_QUIET,
    STYLE_TITLE,
    STYLE_KEY,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_PILE,
    STYLE_END,
    STYLE_FIRST, /* each pair by seat is in seat order */
    STYLE_SECOND,
    STYLE_FIRST_TURN,
    STYLE_SECOND_TURN,
    STYLE_CURRENT,
    STYLE_SOURCE,
    STYLE_SELECTED,
    STYLE_COUNT,
} Style;
