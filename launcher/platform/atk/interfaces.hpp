// ATK's interfaces, answered from an object's Facts. Each fills the table that GObject gives it.
#pragma once

#include <atk/atk.h>

namespace parlor::platform::atk {

void serve_component(AtkComponentIface* table);
void serve_action(AtkActionIface* table);
void serve_value(AtkValueIface* table);
void serve_text(AtkTextIface* table);
void serve_editable_text(AtkEditableTextIface* table);
void serve_table(AtkTableIface* table);

/// In the coordinates that are asked for.
AtkRectangle extents_of(gpointer object, AtkCoordType coordinates);

}  // namespace parlor::platform::atk
