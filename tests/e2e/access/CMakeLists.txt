if(NOT TARGET parlor-atk)
  return()
endif()

# pyatspi comes from the system's packages, so it is the system's Python that has it.
add_python_tests("screen reader" /usr/bin/python3 access_test.py AccessTest TIMEOUT 300)
