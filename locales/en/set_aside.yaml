# Shared by the kinds whose buttons set work aside. A kind gets these with CATALOGUES = ("set_aside",).
set_aside:
  discard: Discard what is set aside…
  confirm: Discard for good ({count})
  about: The version shown now stays. To keep another one, bring it back first.
  full: Nothing was replaced, because this would set aside more than {most} characters in all. Discard what is set aside, then try again.
