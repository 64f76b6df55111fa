"""What anybody may try: stunts, holds, hiding, and outcomes that the GM says in a line."""
