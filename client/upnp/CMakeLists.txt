matinee_module(upnp USES router lan PACKAGES miniupnpc)
target_compile_definitions(upnp INTERFACE MATINEE_UPNP)
