/* Prints findings: at length, as a table, as CSV or as JSON. */
#pragma once

#include "check/check.h"

/* The first two are those of --format. */
typedef enum { REPORT_TEXT, REPORT_CSV, REPORT_JSON, REPORT_TABLE } ReportForm;

/* `name_width` is that of the widest file name, for a table. */
typedef struct {
    ReportForm form;
    int name_width;
} Report;

void check_report_begin(Report report);
void check_report(Report report, const char *name, const Finding *finding);
