/* Templates, styles and icons are compiled into the program, from each folder's resources.xml. */
#pragma once

#define PG_RESOURCE(path) "/org/popgrid/Popgrid/" path
