"""Raw results, their storage, and the policy that turns them into grades."""
