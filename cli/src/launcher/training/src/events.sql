CREATE OR REFRESH STREAMING TABLE events
TBLPROPERTIES ('delta.autoOptimize.autoCompact' = 'true')
AS SELECT * FROM STREAM read_files('/Volumes/raw/events');
